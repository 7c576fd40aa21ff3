// The calls that the scripts make of the vendored htmx.
declare const htmx: {
  ajax(method: string, url: string): Promise<void>;
  process(root: Element): void;
  registerExtension(
    name: string,
    hooks: Record<string, (element: Element, detail: HookDetail) => boolean | void>,
  ): void;
  swap(options: object): Promise<void>;
  trigger(target: Element, name: string): boolean;
};
export default htmx;
