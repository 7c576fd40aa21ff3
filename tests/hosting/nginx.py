"""A real nginx with its default buffers."""

from tests.servers import LOOPBACK, Program, free_port, system_program


def nginx(folder, port, http_block):
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = " ".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    config = folder / "nginx.conf"
    config.write_text(
        f"daemon off; master_process off; pid {folder / 'nginx.pid'}; error_log stderr;"
        f"events {{}} http {{ access_log off; {paths} {http_block} }}"
    )
    return Program([system_program("nginx"), "-e", "stderr", "-c", config], port)


def nginx_site(folder, server_block, listen_options=""):
    port = free_port()
    listen = f"listen {LOOPBACK}:{port} {listen_options};"
    return nginx(folder, port, f"server {{ {listen} {server_block} }}")


def edited(snippet, changes):
    """The snippet with each text replaced. Each must be there."""
    for old, new in changes.items():
        assert old in snippet
        snippet = snippet.replace(old, new)
    return snippet
