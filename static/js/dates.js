// The server writes dates in UTC; only the browser knows which day it was for the player.
for (const time of document.querySelectorAll("time")) {
  const style = { day: "numeric", month: "short", year: "numeric" };
  time.textContent = new Date(time.dateTime).toLocaleDateString("en-GB", style);
}
