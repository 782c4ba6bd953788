// Tells a browser older than iOS 15 or Chrome 100 so. It is ES5 and no module, so that any browser can read it.

(function (note, chrome) {
  // `aspect-ratio` came with iOS 15, whose browsers do not all say their version.
  if (window.CSS && CSS.supports("aspect-ratio", "1") && !(chrome && Number(chrome[1]) < 100)) return;
  note.removeAttribute("hidden");
  note.querySelector("button").onclick = function () {
    note.setAttribute("hidden", "");
  };
})(document.getElementById("too-old"), /Chrome\/(\d+)/.exec(navigator.userAgent));
