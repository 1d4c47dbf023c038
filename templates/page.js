// Adds searching, filtering and copying. The page is complete without it.
// A bundle's text is only ever moved as text nodes, and never parsed as markup.
"use strict";
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function unfold(element) {
  const folds = [element.closest(".lines .long, .lines .extra")?.closest(".quote").querySelector(".whole")];
  const start = element.closest("summary") ? element.closest("details").parentElement : element;
  for (let fold = start.closest("details"); fold; fold = fold.parentElement.closest("details")) folds.push(fold);
  const closed = folds.filter((fold) => fold && !fold.open);
  for (const fold of closed) fold.open = true;
  return closed;
}

// An entry (data-item) is shown if it fits. A group (data-group) lends its heading to the entries in it.
const PARTS = "[data-item], [data-group]";
const UNSEARCHED = "button, .link, .more > summary, .unseen, .count, [data-count], .lines i, .left-out, .origin, title, .tick";
const INLINE = "a, b, code, mark, .folder";
const MOST_MARKS_IN_AN_ENTRY = 60;
const search = document.getElementById("search");
const choices = all(".choices button");
const counts = all("[data-count]").map((element) => ({ element, whole: element.textContent }));
let severity = "";
let parts;
let undo = [];

// Each entry and group with its own text, which leaves out that of the entries within it. Outer ones come first.
function readParts() {
  const read = new Map();
  for (const element of all(PARTS)) {
    const outer = read.get(element.parentElement.closest(PARTS));
    read.set(element, { element, outer, isEntry: "item" in element.dataset, text: "", nodes: [] });
  }
  const walker = document.createTreeWalker(document.getElementById("main"), NodeFilter.SHOW_TEXT);
  for (let node, lastLine; (node = walker.nextNode()); ) {
    const part = read.get(node.parentElement.closest(PARTS));
    if (!part || node.parentElement.closest(UNSEARCHED)) continue;
    let line = node.parentElement;
    while (line.matches(INLINE)) line = line.parentElement;
    if (line !== lastLine) part.text += "\n";
    lastLine = line;
    part.nodes.push({ node, start: part.text.length });
    part.text += node.data;
  }
  return [...read.values()];
}

function markHits(part, words) {
  const hits = words.flatMap((word) => [...part.text.matchAll(word)].slice(0, MOST_MARKS_IN_AN_ENTRY));
  hits.sort((one, other) => one.index - other.index);
  const marks = [];
  for (const { node, start } of hits.length ? part.nodes : []) {
    const pieces = [];
    let done = 0;
    for (const hit of hits) {
      const from = Math.max(hit.index - start, done);
      const to = Math.min(hit.index + hit[0].length - start, node.length);
      if (from >= to) continue;
      const { namespaceURI } = node.parentElement;
      const mark = document.createElementNS(namespaceURI, node.parentElement.closest("svg") ? "tspan" : "mark");
      mark.classList.add("found");
      mark.textContent = node.data.slice(from, to);
      pieces.push(new Text(node.data.slice(done, from)), mark);
      marks.push({ mark, word: hit[0].toLowerCase() });
      done = to;
    }
    if (!done) continue;
    pieces.push(new Text(node.data.slice(done)));
    node.replaceWith(...pieces);
    undo.push(() => {
      pieces[0].before(node);
      for (const piece of pieces) piece.remove();
    });
  }
  return marks;
}

function unfoldForNow(element) {
  for (const fold of unfold(element)) undo.push(() => (fold.open = false));
}

// One hit of each word is brought into sight, so that it is plain why an entry is shown.
function showHits(marks) {
  for (const word of new Set(marks.map((it) => it.word))) {
    const own = marks.filter((it) => it.word === word).map((it) => it.mark);
    unfoldForNow(own.find((mark) => mark.closest("summary")) ?? own[0]);
  }
}

function filter() {
  const typed = (search?.value ?? "").split(/\s+/).filter(Boolean);
  const words = typed.map((word) => new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi"));
  // One letter is on every line, and marking it would only slow the typing.
  const marked = words.filter((_, at) => typed[at].length > 1);
  const active = words.length > 0 || severity !== "";
  for (const step of undo.splice(0)) step();
  if (active) parts ??= readParts();

  for (const part of parts ?? []) {
    const { element, outer } = part;
    part.lacks = (outer && !outer.isEntry ? outer.lacks : words).filter((word) => part.text.search(word) < 0);
    part.fits = part.lacks.length === 0 && (!severity || element.dataset.severity === severity);
    part.isShown = false;
    for (let it = part; part.fits && it && !it.isShown; it = it.outer) it.isShown = true;
  }
  for (const part of parts ?? []) {
    const { element, fits, isShown, isEntry } = part;
    element.hidden = !isShown && element.dataset.item !== "verdict";
    // It is there only to say what the entries within it belong to.
    element.classList.toggle("context", isEntry && !fits);
    if (!active || !isShown) continue;
    if (isEntry) unfoldForNow(element.parentElement);
    if (fits || !isEntry) showHits(markHits(part, marked));
  }
  for (const choice of choices) choice.setAttribute("aria-pressed", choice.value === severity);
  document.body.classList.toggle("filtered", active);
  recount(active);
}

function fitting(kind, root) {
  const entries = all(`[data-item="${kind}"]:not([hidden], .context)`, root);
  return new Set(entries.map((entry) => entry.dataset.key ?? entry)).size;
}

// The contents, the counts and the line at the top follow the filter.
function recount(active) {
  const target = (link) => document.getElementById(link.hash.slice(1));
  for (const link of all(".rail a")) link.hidden = Boolean(target(link)?.closest("[hidden]"));
  for (const { element, whole } of counts) {
    const link = element.closest("a");
    const shown = active && fitting(element.dataset.count, link ? target(link) : element.closest(PARTS));
    element.textContent = active && String(shown) !== whole ? `${shown} of ${whole}` : whole;
  }
  const entries = active ? parts.filter((part) => part.isEntry && part.fits).length : 0;
  let others = entries;
  const said = [];
  for (const kind of active ? ["problem", "symptom"] : []) {
    const [shown, total] = [fitting(kind), all(`[data-item="${kind}"]`).length];
    if (total) said.push(`${shown} of ${total} ${kind}${total === 1 ? "" : "s"}`);
    others -= shown;
  }
  if (others) said.push(`${others} ${said.length ? "other " : ""}${others === 1 ? "entry" : "entries"}`);
  const status = entries ? `Found: ${said.join(", ")}.` : "Nothing on this page matches.";
  document.getElementById("matches").textContent = active ? status : "";
}

// Each step of the browser's history keeps its own filter, so Back brings back both the box and its results.
function remember() {
  try {
    history.replaceState({ words: search?.value ?? "", severity }, "");
  } catch {
    // Safari limits how often this may be done.
  }
}

function choose(words, level) {
  if (search) search.value = words;
  severity = level;
  filter();
  remember();
}

// A link reaches a finding even where it is folded away or filtered out.
function arrive() {
  const { state } = history;
  const target = document.getElementById(location.hash.slice(1));
  if (state) choose(state.words, state.severity);
  else if (target?.closest("[hidden]")) choose("", "");
  else remember();
  if (!target) return;
  unfold(target);
  if (!state) target.scrollIntoView();
}

search?.addEventListener("input", () => choose(search.value, severity));
for (const choice of choices) choice.addEventListener("click", () => choose(search.value, choice.value));
document.getElementById("clear").addEventListener("click", () => choose("", ""));
addEventListener("keydown", (event) => {
  if (event.key === "Escape") choose("", "");
  if (event.key === "/" && search && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
});
addEventListener("popstate", arrive);

async function copy(button, label) {
  const code = (document.getElementById(button.value) ?? button.parentElement).querySelector("code");
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = "Copied";
  } catch {
    // A page served over plain HTTP has no clipboard.
    unfold(code);
    getSelection().selectAllChildren(code);
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  }
  setTimeout(() => (button.textContent = label), 1500);
}
for (const button of all(".copy")) button.addEventListener("click", copy.bind(null, button, button.textContent));

// Paper cannot be unfolded. Symptoms stay as the reader left them, or one chain would run over many pages.
let openedForPrint = [];
addEventListener("beforeprint", () => {
  const folds = all("details.more, details.row").filter((fold) => !fold.closest(".symptom:not([open]), .screen"));
  openedForPrint = folds.flatMap(unfold);
});
addEventListener("afterprint", () => openedForPrint.forEach((fold) => (fold.open = false)));

for (const control of all(".tools, .copy")) control.hidden = false;
arrive();
