// This finishes the page and returns its cut-off labels, each with the caption that it is under.
async (tallest) => {
  const language = document.documentElement.lang;
  // The apps write times in the reader's language.
  for (const time of document.querySelectorAll("[data-in]")) {
    const seconds = Number(time.dataset.in);
    const units = [["day", 86400], ["hour", 3600], ["minute", 60]];
    const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
    time.textContent = new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
  }
  for (const time of document.querySelectorAll("[data-at]")) {
    const style = time.dataset.style;
    time.textContent = new Date(time.dataset.at * 1000).toLocaleString(language, {
      dateStyle: /t/i.test(style) ? undefined : "long",
      timeStyle: /d/i.test(style) ? undefined : "short",
      timeZone: "UTC",
    });
  }
  await Promise.all([...document.images].map((image) => image.decode()));

  // A range keeps fractions of a pixel, which are enough to bring on an ellipsis.
  const cut = [...document.querySelectorAll(".label")].filter((label) => {
    const words = document.createRange();
    words.selectNodeContents(label);
    return words.getBoundingClientRect().width > label.getBoundingClientRect().width + 0.05;
  });
  for (const label of cut) label.parentElement.classList.add("cut");

  // Screens that would make a sheet too tall to read go on to another.
  for (let sheet = document.querySelector("main"); sheet; sheet = sheet.nextElementSibling) {
    const next = sheet.cloneNode();
    while (sheet.offsetHeight > tallest && sheet.children.length > 1) next.prepend(sheet.lastElementChild);
    if (next.children.length) sheet.after(next);
  }
  return cut.map((label) => [label.textContent, label.closest("figure").firstElementChild.textContent]);
}
