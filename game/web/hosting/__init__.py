"""The key and the server."""

import os

# Granian's allocator reads this on import. It would keep a crowd's freed buffers for ten seconds.
os.environ.setdefault("_RJEM_MALLOC_CONF", "dirty_decay_ms:0")
