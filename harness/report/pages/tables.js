// @ts-check
// Sorting and searching for the index's tables. Without it they can still be read.
"use strict";

const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * @param {HTMLTableCellElement} first
 * @param {HTMLTableCellElement} second
 * @returns {number}
 */
function compare(first, second) {
  if (first.dataset.order !== undefined) {
    return Number(first.dataset.order) - Number(second.dataset.order);
  }
  return collator.compare(first.textContent ?? "", second.textContent ?? "");
}

/**
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} heading
 */
function sortBy(table, heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const column = heading.cellIndex;
  const rows = [...table.tBodies[0].rows];
  rows.sort((first, second) => sign * compare(first.cells[column], second.cells[column]));
  table.tBodies[0].replaceChildren(...rows);
}

/** @param {HTMLTableElement} table */
function makeSortable(table) {
  for (const heading of table.tHead?.querySelectorAll("th") ?? []) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    button.addEventListener("click", () => sortBy(table, heading));
    heading.append(button);
  }
}

/**
 * Without case or accents, so that "jose" finds José.
 * @param {string} text
 * @returns {string}
 */
function fold(text) {
  return text.normalize("NFD").replace(/\p{Diacritic}/gu, "").toLowerCase();
}

/**
 * @param {HTMLTableElement} table
 * @param {HTMLInputElement} input
 * @param {HTMLOutputElement} tally
 */
function makeSearchable(table, input, tally) {
  const rows = [...table.tBodies[0].rows].map((row) => {
    const cells = [...row.cells].filter((cell) => !cell.classList.contains("end"));
    return { row, text: fold(cells.map((cell) => cell.textContent).join(" ")) };
  });
  input.hidden = false;
  input.addEventListener("input", () => {
    const words = fold(input.value).split(/\s+/);
    for (const { row, text } of rows) {
      row.hidden = !words.every((word) => text.includes(word));
    }
    const shown = rows.filter(({ row }) => !row.hidden).length;
    tally.value = input.value ? `${shown} of ${rows.length}` : "";
  });
}

for (const section of document.querySelectorAll("section")) {
  const table = section.querySelector("table");
  const input = section.querySelector("input");
  const tally = section.querySelector("output");
  if (table && input && tally) {
    makeSortable(table);
    makeSearchable(table, input, tally);
  }
}
