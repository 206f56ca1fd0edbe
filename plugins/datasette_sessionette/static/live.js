// Adds a session's new entries to its open page, and keeps the reader's place. It uses pages.js.
"use strict";

const transcript = document.querySelector(".transcript");
const entryList = transcript.querySelector(".entries");
const arrivals = transcript.querySelector(".arrivals");
const firstPage = Number(transcript.dataset.page);
// Only the last page grows. It then takes in the pages that come to follow it.
const isAtTheEnd = transcript.dataset.page === transcript.dataset.pages;
const HOUR = 3_600_000;
let lastPage = firstPage;
let { revision } = transcript.dataset;
let lastActive = Date.parse(transcript.dataset.endedAt);
let unseen = [];

// An entry and the markers that follow it, by the entry's id. Those before any have no id.
function groupsIn(list) {
  const groups = new Map([["", []]]);
  let id = "";
  for (const element of list.children) {
    if (element.id) groups.set((id = element.id), []);
    groups.get(id).push(element);
  }
  return groups;
}

const markupOf = (elements) => elements.map((element) => element.outerHTML).join("");
// As the server sent them, since the reader may have unfolded or loaded more of an entry.
const sent = new Map([...groupsIn(entryList)].map(([id, group]) => [id, markupOf(group)]));

async function fetchPage(number) {
  const address = new URL(location);
  address.searchParams.set("page", number);
  const chosen = entryList.querySelector(".chosen");
  if (chosen) address.searchParams.set("seq", chosen.id.slice(1));
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function replaceGroup(old, group) {
  const [entry] = old;
  const hadFocus = entry.contains(document.activeElement);
  if (entry.id) group[0].querySelector("details")?.toggleAttribute("open", !!entry.querySelector("details[open]"));
  entry.before(...group);
  old.forEach((element) => element.remove());
  if (hadFocus) group[0].focus({ preventScroll: true });
}

function mergeEntries(pages) {
  const fresh = document.createElement("div");
  for (const page of pages) fresh.append(...page.querySelector(".entries").children);
  const [shown, groups] = [groupsIn(entryList), groupsIn(fresh)];
  let previous = null;
  for (const [id, group] of groups) {
    const old = shown.get(id) ?? [];
    const markup = markupOf(group);
    if (markup === sent.get(id)) {
      previous = old.at(-1) ?? previous;
      continue;
    }
    sent.set(id, markup);
    if (old.length) replaceGroup(old, group);
    else if (previous) previous.after(...group);
    else entryList.prepend(...group);
    if (id && !old.length) unseen.push(id);
    previous = group.at(-1) ?? previous;
  }
  for (const [id, old] of shown) {
    if (groups.has(id)) continue;
    old.forEach((element) => element.remove());
    sent.delete(id);
  }
}

function mergeSurroundings(page) {
  const scrolled = all("aside .outline").map((list) => list.scrollTop);
  for (const part of ["header.session h1", "header.session .facts", ".matches", ".wide-open", ".turn-chart", ".transcript > .pager", ".transcript > footer"]) {
    const [old, fresh] = [document, page].map((root) => root.querySelector(part));
    if (old && fresh && old.innerHTML !== fresh.innerHTML) old.replaceChildren(...fresh.childNodes);
  }
  all("aside .outline").forEach((list, index) => (list.scrollTop = scrolled[index] ?? 0));
  document.querySelector("header.session .problem")?.remove();
  document.querySelector("header.session").append(...page.querySelectorAll("header.session .problem"));
  if (lastPage === firstPage) return;
  for (const pager of all(".transcript .pager")) {
    pager.querySelector("[rel=next]")?.replaceWith(document.createElement("span"));
    pager.querySelector(".muted").textContent = `Pages ${firstPage} to ${lastPage} of ${lastPage}`;
  }
}

function keepingThePlace(change) {
  const { id } = all(".entry", entryList).find((entry) => entry.getBoundingClientRect().bottom > 0) ?? {};
  const top = () => document.getElementById(id)?.getBoundingClientRect().top;
  const before = top();
  change();
  if (scrollY) scrollBy(0, top() - before || 0);
}

function countUnseen() {
  unseen = unseen.filter((id) => document.getElementById(id)?.getBoundingClientRect().top > innerHeight);
  arrivals.hidden = !unseen.length;
  arrivals.textContent = `↓ ${unseen.length} new ${unseen.length === 1 ? "entry" : "entries"}`;
}

async function catchUp() {
  const pages = [await fetchPage(firstPage)];
  const state = pages[0].querySelector(".transcript").dataset;
  if (isAtTheEnd) lastPage = Number(state.pages);
  while (firstPage + pages.length <= lastPage) pages.push(await fetchPage(firstPage + pages.length));
  keepingThePlace(() => {
    mergeEntries(pages);
    mergeSurroundings(pages[0]);
  });
  [revision, lastActive] = [state.revision, Date.now()];
  highlightFoundText();
  countUnseen();
}

async function follow() {
  for (;;) {
    await new Promise((done) => setTimeout(done, Date.now() - lastActive < HOUR ? 2000 : 15_000));
    if (document.hidden) continue;
    try {
      const response = await fetch(transcript.dataset.revisionUrl);
      if ([401, 403, 404].includes(response.status)) return; // logged out, or forgotten
      if ((await response.json()).revision !== revision) await catchUp();
    } catch {
      lastActive = 0; // the server may be back later
    }
  }
}

arrivals.addEventListener("click", () => document.getElementById(unseen[0]).scrollIntoView());
addEventListener("scroll", () => unseen.length && countUnseen(), { passive: true });
follow();
