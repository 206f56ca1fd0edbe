// Conveniences only: every page works without this file.
"use strict";

const all = (selector, root = document) => [...root.querySelectorAll(selector)];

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

function highlightFoundText() {
  const text = document.querySelector("input[name=find]")?.defaultValue;
  if (!text || !CSS.highlights) return;
  const pattern = new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
  const found = new Highlight();
  const nodes = document.createTreeWalker(document.querySelector(".transcript"), NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    for (const match of nodes.currentNode.data.matchAll(pattern)) {
      const range = new Range();
      range.setStart(nodes.currentNode, match.index);
      range.setEnd(nodes.currentNode, match.index + match[0].length);
      found.add(range);
    }
  }
  CSS.highlights.set("found", found);
  // A long output scrolls by itself, and the match may be far down in it.
  for (const range of found) {
    const box = range.startContainer.parentElement.closest(".chosen pre");
    if (box && !box.scrollTop) {
      box.scrollTop = range.getBoundingClientRect().top - box.getBoundingClientRect().top - 60;
    }
  }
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
  if (target.matches("input, select") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "j" || event.key === "k") {
    move(event.key === "j" ? 1 : -1);
  } else if (event.key === "Enter" && target.matches(".entry")) {
    target.querySelector("details")?.toggleAttribute("open");
  } else if (event.key === "/") {
    event.preventDefault();
    const box = document.querySelector("main input[type=search]") ?? document.querySelector("input");
    box.focus();
    box.select();
  }
}

// The server chooses the page by `?seq=`. It never sees a fragment that was typed by hand.
function reachChosenEntry() {
  if (!document.querySelector(".transcript")) return;
  const seq = location.hash.match(/^#e?(\d+)$/)?.[1];
  const query = new URLSearchParams(location.search);
  if (seq && !document.getElementById(`e${seq}`) && query.get("seq") !== seq) {
    return location.replace(`${location.pathname}?seq=${seq}#e${seq}`);
  }
  const chosen = document.querySelector(".entry.chosen");
  if (chosen && !seq) chosen.scrollIntoView();
  const more = chosen?.querySelector(".load-whole");
  if (more && query.get("find")) loadWhole(more);
}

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
