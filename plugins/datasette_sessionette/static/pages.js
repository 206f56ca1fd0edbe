// Conveniences only: every page works without this file.
"use strict";

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const parameters = new URLSearchParams(location.search);

function enableCopyButtons() {
  if (!navigator.clipboard) return;
  for (const button of all("button.copy")) {
    button.hidden = false;
    button.addEventListener("click", async () => {
      await navigator.clipboard.writeText(button.previousElementSibling.textContent);
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = "Copy"), 1500);
    });
  }
}

// An entry's text as one string, so that a match may cross inline code or the lines of a diff.
function textOf(entry) {
  const pieces = [];
  let text = "";
  const nodes = document.createTreeWalker(entry, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const node = nodes.currentNode;
    const isDiffLine = node.parentElement.matches(".diff > span");
    pieces.push({ node, start: text.length });
    text += isDiffLine ? ` ${node.data.slice(1)}` : node.data;
  }
  const place = (index, isEnd) => {
    const { node, start } = pieces.findLast((piece) => piece.start <= index - isEnd);
    return [node, index - start];
  };
  const rangeOf = (match) => {
    const range = new Range();
    range.setStart(...place(match.index, false));
    range.setEnd(...place(match.index + match[0].length, true));
    return range;
  };
  return { text, rangeOf };
}

// Finds the text in any case and spacing, or `loosely` without the marks that Markdown consumes.
function matchesOf(sought, text, loosely) {
  const asTyped = sought.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
  const words = (loosely && sought.match(/\p{L}+/gu)) || [];
  for (const pattern of [asTyped, words.join("\\P{L}+")].filter(Boolean)) {
    const matches = [...text.matchAll(new RegExp(pattern, "giu"))];
    if (matches.length) return matches;
  }
  return [];
}

function highlightFoundText() {
  const sought = parameters.get("find");
  if (!sought || !CSS.highlights) return;
  const found = new Highlight();
  for (const entry of all(".transcript .entry")) {
    const { text, rangeOf } = textOf(entry);
    for (const match of matchesOf(sought, text, entry.matches(".chosen"))) found.add(rangeOf(match));
  }
  CSS.highlights.set("found", found);
}

// Scrolls to the found text in an entry. Of several, `near` tells which a search result quoted.
function revealFoundText(entry) {
  const { text, rangeOf } = textOf(entry.querySelector(".call-body, .prose, .verbatim") ?? entry);
  const words = parameters.get("near")?.match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  const longest = words.toSorted((a, b) => b.length - a.length)[0] ?? "";
  const matches = matchesOf(parameters.get("find") ?? "", text, true);
  const likeness = ({ index }) => {
    const around = text.slice(Math.max(index - 100, 0), index + 200);
    return words.filter((word) => around.includes(word)).length;
  };
  const [best] = (matches.length ? matches : matchesOf(longest, text)).sort((a, b) => likeness(b) - likeness(a));
  if (!best) return;
  const range = rangeOf(best);
  const box = range.startContainer.parentElement.closest("pre"); // which scrolls by itself
  if (box) {
    const [inner, outer] = [range.getClientRects()[0], box.getBoundingClientRect()];
    box.scrollBy(inner.left > outer.right - 60 ? inner.left - outer.left - 60 : 0, inner.top - outer.top - 60);
  }
  const { top } = range.getBoundingClientRect();
  if (top < 0 || top > innerHeight * 0.7) scrollBy(0, top - innerHeight / 3);
}

// A one-line box would drop the line breaks of a pasted error.
function keepPastedLines(event) {
  const box = event.target;
  const pasted = event.clipboardData.getData("text");
  if (!box.matches("form[action$='/-/search'] input[name=q]") || !pasted.trim().includes("\n")) return;
  event.preventDefault();
  const { name, ariaLabel, defaultValue } = box;
  const lines = Object.assign(document.createElement("textarea"), { name, ariaLabel, defaultValue, rows: 4 });
  lines.value = box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd);
  box.replaceWith(lines);
  lines.focus();
}

async function loadWhole(link) {
  link.textContent = "Loading…";
  const response = await fetch(link.href);
  if (!response.ok) return location.assign(link.href);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  link.closest(".entry").replaceChildren(...page.querySelector(".entry").childNodes);
  highlightFoundText();
}

function move(step) {
  const stops = all(".transcript .entry, .stop");
  const current = stops.indexOf(document.activeElement.closest(".entry, .stop"));
  const firstInSight = stops.findIndex((stop) => stop.getBoundingClientRect().bottom > 0);
  const stop = stops[current < 0 ? firstInSight : current + step];
  if (!stop) return document.querySelector(`a[rel=${step > 0 ? "next" : "prev"}]`)?.focus();
  (stop.querySelector("a.title") ?? stop).focus({ preventScroll: true });
  stop.scrollIntoView({ block: "nearest" });
}

function onKey(event) {
  const target = event.target;
  if (event.key === "Escape") return target.blur();
  if (event.key === "Enter" && target.matches("textarea") && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    return target.form.requestSubmit();
  }
  if (target.matches("input, select, textarea") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "j" || event.key === "k") {
    move(event.key === "j" ? 1 : -1);
  } else if (event.key === "Enter" && target.matches(".entry")) {
    target.querySelector("details")?.toggleAttribute("open");
  } else if (event.key === "/") {
    event.preventDefault();
    const box = document.querySelector("main :is(input[type=search], textarea)") ?? document.querySelector("input");
    box.focus();
    box.select();
  }
}

// The server chooses the page by `?seq=`. It never sees a fragment that was typed by hand.
async function reachChosenEntry() {
  if (!document.querySelector(".transcript")) return;
  const seq = location.hash.match(/^#e?(\d+)$/)?.[1];
  if (seq && !document.getElementById(`e${seq}`) && parameters.get("seq") !== seq) {
    return location.replace(`${location.pathname}?seq=${seq}#e${seq}`);
  }
  const chosen = document.querySelector(".entry.chosen");
  if (chosen && !document.getElementById(`e${seq}`)) chosen.scrollIntoView();
  if (!chosen || !(parameters.has("find") || parameters.has("near"))) return;
  const more = chosen.querySelector(".load-whole");
  // Until the page has loaded, the browser keeps scrolling to the fragment.
  const loaded = new Promise((done) => addEventListener("load", () => requestAnimationFrame(done)));
  await Promise.all([loaded, more && loadWhole(more)]);
  if (seq && chosen.id !== `e${seq}`) return;
  chosen.scrollIntoView();
  revealFoundText(chosen);
}

document.addEventListener("paste", keepPastedLines);
// After Back, a browser would show what was typed last, and not what this page answers.
addEventListener("pageshow", (event) => event.persisted && all("form[role=search]").forEach((form) => form.reset()));
document.addEventListener("keydown", onKey);
document.addEventListener("click", (event) => {
  if (event.target.matches(".load-whole")) {
    event.preventDefault();
    loadWhole(event.target);
  }
});
if (matchMedia("(max-width: 900px)").matches) {
  for (const details of all(".wide-open")) details.open = false;
}
enableCopyButtons();
highlightFoundText();
reachChosenEntry();

// Insights take longer than the rest of the dashboard, so their panel is filled afterwards.
for (const panel of document.querySelectorAll("[data-insights]")) {
  fetch(panel.dataset.insights).then(async (response) => {
    if (!response.ok) return;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    panel.replaceChildren(...page.querySelectorAll("[data-brief]"));
  });
}
