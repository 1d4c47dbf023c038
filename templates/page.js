// Adds searching, filtering and copying. The page is complete without it.
"use strict";
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function unfold(element) {
  const opened = [];
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    if (!fold.open) opened.push(fold);
    fold.open = true;
  }
  return opened;
}

// Searching and filtering: whatever has data-item is shown or hidden whole.
const search = document.getElementById("search");
const choices = all(".choices button");
const items = all("[data-item]");
let severity = "";
let openedBySearch = [];

function filter() {
  const words = (search?.value ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const active = words.length > 0 || severity !== "";
  const mentions = (element) => {
    const text = element.textContent.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const ranks = (item) =>
    !severity || item.dataset.severity === severity || item.querySelector(`[data-severity="${severity}"]`);

  for (const fold of openedBySearch) fold.open = false;
  for (const item of items) item.hidden = !(ranks(item) && mentions(item));
  const shown = items.filter((item) => !item.hidden);
  openedBySearch = active ? shown.flatMap((item) => unfold(item.parentElement)) : [];
  for (const group of all("main section, details.row:not([data-item])")) {
    group.hidden = active && !group.querySelector("[data-item]:not([hidden])");
  }
  for (const symptom of all(".symptom")) {
    const fits = mentions(symptom) && (!severity || symptom.dataset.severity === severity);
    symptom.classList.toggle("found", active && fits);
  }
  for (const choice of choices) choice.setAttribute("aria-pressed", choice.value === severity);
  document.body.classList.toggle("filtered", active);
  const count = shown.length === 1 ? "1 entry matches." : `${shown.length} entries match.`;
  document.getElementById("matches").textContent = active ? count : "";
}

function clearFilter() {
  if (search) search.value = "";
  severity = "";
  filter();
}

search?.addEventListener("input", filter);
for (const choice of choices) {
  choice.addEventListener("click", () => {
    severity = choice.value;
    filter();
  });
}
addEventListener("keydown", (event) => {
  if (event.key === "Escape") clearFilter();
  if (event.key === "/" && search && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
});

// Anchors reach a finding even where it is folded away or filtered out.
function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target) return;
  if (target.closest("[hidden]")) clearFilter();
  unfold(target);
  target.scrollIntoView();
}
addEventListener("hashchange", reveal);

async function copy(button) {
  const code = button.parentElement.querySelector("code");
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = "Copied";
  } catch {
    // A page served over plain HTTP has no clipboard.
    getSelection().selectAllChildren(code);
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 1500);
}
for (const button of all(".copy")) button.addEventListener("click", () => copy(button));

// Paper cannot be unfolded. Symptoms stay as the reader left them, or one chain would run over many pages.
let openedForPrint = [];
addEventListener("beforeprint", () => {
  const folds = all("details.more, details.row").filter((fold) => !fold.closest(".symptom:not([open])"));
  openedForPrint = folds.flatMap(unfold);
});
addEventListener("afterprint", () => openedForPrint.forEach((fold) => (fold.open = false)));

for (const control of all(".tools, .copy")) control.hidden = false;
reveal();
