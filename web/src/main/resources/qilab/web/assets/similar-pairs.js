// Puts the most similar pairs into the class page, from their own page. That answers 202 until its search is done.
const SHOWN = 10;
const place = document.querySelector("#similarity #pairs");

async function load() {
  const response = await fetch(document.querySelector("#similarity .button").href);
  if (response.status === 202) {
    await new Promise((resume) => setTimeout(resume, 2000));
    return load();
  }
  const pairs = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("pairs");
  pairs.querySelectorAll(`tbody tr:nth-child(n + ${SHOWN + 1})`).forEach((row) => row.remove());
  place.replaceWith(pairs);
}

if (place) {
  place.textContent = place.dataset.working;
  load().catch(() => {
    place.textContent = place.dataset.failed;
  });
}
