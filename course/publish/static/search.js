// Looks through INDEX, which the build puts above this script.
const WORDS = new Set(INDEX.words);
const LONGEST_WORD = 8;
const MOST_SHOWN = 50;

// "standardize" finds "standardise". The length stays the same, so a match has the same place in both.
const fold = (text) => text.toLowerCase().replace(/(?<=[iy])z(?=[eai])/g, "s");

// Take the longest of the course's words each time. Characters that start none are left out.
function chineseWords(run) {
  const words = [];
  for (let at = 0; at < run.length; ) {
    let length = Math.min(LONGEST_WORD, run.length - at);
    while (length > 1 && !WORDS.has(run.slice(at, at + length))) length -= 1;
    if (length > 1) words.push(run.slice(at, at + length));
    at += length;
  }
  return words.length ? words : [run];
}

function termsOf(query) {
  const runs = fold(query).match(/\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}_])+/gu) ?? [];
  return runs.flatMap((run) => (/\p{Script=Han}/u.test(run) ? chineseWords(run) : [run]));
}

// Where the term starts a word: "mae" finds "MAE", and "rate" does not find "generate".
const places = (text, term) => [...fold(text).matchAll(new RegExp(`(?<![a-z](?=[a-z]))${term}`, "g"))];

function search(query) {
  const terms = termsOf(query);
  const whole = fold(query).trim();
  const scored = INDEX.sections.map((section) => {
    const points = terms.map(
      (term) => 10 * Math.sign(places(section.heading, term).length) + Math.min(5, places(section.text, term).length),
    );
    const heading = fold(section.heading);
    const bonus = 30 * (heading === whole) + 10 * heading.includes(whole) + 5 * fold(section.text).includes(whole);
    return { section, terms: points.filter(Boolean).length, points: points.reduce((a, b) => a + b, bonus) };
  });
  // The sections with every term; failing that, those with the most.
  const most = Math.max(1, ...scored.map((each) => each.terms));
  const best = scored.filter((each) => each.terms === most).sort((a, b) => b.points - a.points);
  return best.map(({ section }) => result(section, terms));
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function result({ address, page, heading, text }, terms) {
  const link = element("a", heading);
  link.href = address;
  const [match] = terms.flatMap((term) => places(text, term));
  const from = match?.index ?? 0;
  const to = from + (match?.[0].length ?? 0);
  const before = (from > 60 ? "…" : "") + text.slice(Math.max(0, from - 60), from);
  const after = text.slice(to, to + 140) + (text.length > to + 140 ? "…" : "");
  return element("li", link, element("small", page), element("p", before, element("mark", text.slice(from, to)), after));
}

function showResults(query) {
  const results = search(query.slice(0, 200));
  const count = document.getElementById("count");
  const { found, nothing } = count.dataset;
  count.textContent = results.length ? found.replace("#", results.length) : query.trim() && nothing;
  document.getElementById("results").replaceChildren(...results.slice(0, MOST_SHOWN));
}

const box = document.querySelector("input[name=q]");
box.value = new URLSearchParams(location.search).get("q") ?? "";
box.addEventListener("input", () => showResults(box.value));
showResults(box.value);
