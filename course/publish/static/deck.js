// Type sizes in pixels, on a slide of 1280 by 720. A slide that does not fit at the last one overflows.
const TYPE_SIZES = [36, 34, 32, 30, 28, 26, 24];
const BESIDE_A_FIGURE = TYPE_SIZES.filter((size) => size <= 30);

function fit(sheet) {
  const body = sheet.querySelector(".body");
  const fits = () => body.scrollHeight <= body.clientHeight && body.scrollWidth <= body.clientWidth;
  // A long line makes its own code or output smaller, and leaves the rest of the slide as it is.
  body.style.fontSize = `${TYPE_SIZES[0]}px`;
  for (const pre of body.querySelectorAll("pre")) {
    const size = (parseFloat(getComputedStyle(pre).fontSize) * body.clientWidth) / pre.offsetWidth;
    pre.style.setProperty("--widest", `${Math.floor(size)}px`);
    // Only code that is still too wide may wrap: a line that just fits could otherwise break in print.
    if (pre.offsetWidth > body.clientWidth) pre.classList.add("wrapped");
  }
  for (const size of body.querySelector(".picture") ? BESIDE_A_FIGURE : TYPE_SIZES) {
    body.style.fontSize = `${size}px`;
    if (fits()) return;
  }
  body.classList.add("tight");
}

// A link to a heading leads to that heading's slide.
function followAnchor() {
  const anchor = decodeURIComponent(location.hash.slice(1));
  const at = [...document.querySelectorAll(".slides section")].findIndex((s) => s.dataset.anchor === anchor);
  if (anchor && at >= 0) history.replaceState(null, "", `#/${at}`);
}

// The speaker view is a window of its own, which has neither our fonts and formula styles nor our language.
function dressSpeakerView(event) {
  if (!String(event.data).includes('"type":"connected"')) return;
  const view = event.source.document;
  const own = view.createElement("style");
  own.textContent = `#speaker-controls .speaker-controls-notes .value { font-size: 20px; line-height: 1.45 }
    #upcoming-slide .label { top: auto; bottom: 4px }
    body { font-family: ${getComputedStyle(document.body).fontFamily} } img { max-width: 100% }`;
  view.head.append(...[...document.querySelectorAll("#fonts, #MJX-SVG-styles")].map((s) => s.cloneNode(true)), own);
  const labels = JSON.parse(document.querySelector(".reveal").dataset.speakerLabels);
  for (const { firstChild: text } of view.querySelectorAll(".label, .reset-button")) {
    if (text.data.trim() in labels) text.data = `${labels[text.data.trim()]} `;
  }
}

window.finished = (async () => {
  await typesetFormulas();
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  document.querySelectorAll(".sheet").forEach(fit);
  document.querySelector(".reveal").classList.remove("preparing");
  followAnchor();
  addEventListener("hashchange", followAnchor);
  addEventListener("message", dressSpeakerView);

  const printing = location.search.includes("print-pdf");
  const pagesReady = printing && new Promise((done) => Reveal.on("pdf-ready", done));
  await Reveal.initialize({
    width: 1280,
    height: 720,
    margin: 0,
    maxScale: 8,
    center: false,
    hash: true,
    controls: false,
    transition: "none",
    scrollActivationWidth: null,
    pdfSeparateFragments: false,
    pdfMaxPagesPerSlide: 1,
    pdfPageHeightOffset: 0,
    plugins: [RevealNotes],
  });
  await pagesReady;
})();
