// MathJax's settings, which it reads as it loads, and the one call that typesets a page.
window.MathJax = {
  // Without `noundefined`, a mistyped command is an error that a check can find.
  tex: { packages: { "[-]": ["noundefined", "noerrors"] } },
  svg: { fontCache: "local", mtextInheritFont: true },
  options: { enableMenu: false },
  startup: { typeset: false },
};

async function typesetFormulas() {
  // Words inside formulas are measured, so their fonts must be there first.
  await Promise.all([...document.fonts].map((font) => font.load()));
  await MathJax.startup.promise;
  await MathJax.typesetPromise([...document.querySelectorAll(".math")]);
}
