// A prebuilt JupyterLab extension that needs no build: it offers `init` and `get`, and takes all else from the app.
{
  const script = document.currentScript.src;
  (window._JUPYTERLAB ??= {})["kapthai-edu"] = {
    init() {},
    async get() {
      const { plugin } = await import(new URL("plugin.js", script));
      return () => ({ __esModule: true, default: plugin });
    },
  };
}
