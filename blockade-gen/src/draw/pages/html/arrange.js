// Sorts and filters the cards of the sheet.

const form = /** @type {HTMLFormElement} */ (document.querySelector("#arrange"));
const grid = /** @type {HTMLElement} */ (document.querySelector("main"));
/** The cards and the headings of their chapters, in the pack's order. */
const packOrder = /** @type {HTMLElement[]} */ ([...grid.children]);
const cards = [...grid.querySelectorAll("article")];

/** @param {Element} within */
const tagsOf = (within) => [...within.querySelectorAll("[data-tag]")].map((chip) => chip.getAttribute("data-tag") ?? "");

/** @param {HTMLElement} card */
const wordsOf = (card) =>
  [card.querySelector("h3")?.textContent, card.dataset.chapter, card.querySelector("input")?.value].join("\n");

function arrange() {
  const [find = "", tag = "", order = ""] = ["find", "tag", "order"].map((name) => String(form[name].value));
  for (const card of cards) {
    const isFound = wordsOf(card).toLowerCase().includes(find.trim().toLowerCase());
    card.hidden = !isFound || (tag !== "" && !tagsOf(card).includes(tag));
  }
  // A heading shows above any of its chapter's cards, unless they have been sorted away from it.
  let heading;
  for (const item of packOrder) {
    if (item.matches("h2")) (heading = item).hidden = true;
    else if (heading && !item.hidden && !order) heading.hidden = false;
  }
  const [figure = "", sign] = order.split(" ");
  /** Levels with no rating come last either way. */
  const rank = (/** @type {HTMLElement} */ item) =>
    item.dataset[figure] ? Number(item.dataset[figure]) * Number(sign) : Number.MAX_SAFE_INTEGER;
  for (const item of [...packOrder].sort((first, second) => rank(first) - rank(second))) grid.append(item);
  const shown = cards.filter((card) => !card.hidden).length;
  form.shown.value = shown < cards.length ? `${shown} of ${cards.length} shown` : "";
}

for (const tag of [...new Set(tagsOf(grid))].sort()) form.tag.add(new Option(tag));
form.addEventListener("input", arrange);
form.addEventListener("submit", (event) => event.preventDefault());
// A bar of the curve leads to its card, even one that is filtered out.
document.querySelector(".curve")?.addEventListener("click", () => {
  form.find.value = form.tag.value = "";
  arrange();
});
