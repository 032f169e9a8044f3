// "Watch it run" on the page of a past attempt.
import { offerReplays } from "./replays.js";
import { Requests } from "./requests.js";
import { Stepper } from "./stepper.js";

const place = document.querySelector(".replayed");
if (place) {
  const stepper = new Stepper(place.querySelector(".stepper"));
  const state = place.querySelector(":scope > [role=status]");
  const requests = new Requests(place.querySelector("form"), () => {}, (queued) => (state.textContent = queued || stepper.words("recording")));
  offerReplays(document.querySelector(".spread"), requests, stepper, async (open, { keepFocus }) => {
    state.textContent = stepper.words("recording");
    place.scrollIntoView();
    try {
      await open();
      state.textContent = "";
      place.scrollIntoView();
      keepFocus || stepper.focus();
    } catch (failure) {
      state.textContent = failure.message;
    }
  });
}
