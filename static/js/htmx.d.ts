// The two calls that the scripts make of the vendored htmx.
declare const htmx: {
  ajax(method: string, url: string, options: object): Promise<void>;
  swap(options: object): Promise<void>;
};
export default htmx;
