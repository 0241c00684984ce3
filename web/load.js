// Loads the program, or says why it cannot. All else is in Go. This is kept to what old browsers can parse, so that they get the message.
"use strict";
(function () {
  var program = document.currentScript.dataset.program;
  var progress = document.getElementById("progress");
  var status = document.getElementById("status");

  function fail(text) {
    document.getElementById("cover").hidden = false;
    progress.hidden = true;
    status.textContent = text;
  }

  function hasWebGL() {
    var context = document.createElement("canvas").getContext("webgl2");
    var loser = context && context.getExtension("WEBGL_lose_context");
    if (loser) loser.loseContext();
    return !!context;
  }

  var otherwise = " Try a newer browser, or the desktop program.";
  if (typeof WebAssembly !== "object") return fail("astarlab needs WebAssembly, which this browser lacks or has switched off." + otherwise);
  if (!hasWebGL()) return fail("astarlab needs WebGL 2, which this browser lacks or has switched off. Turning on its graphics acceleration may help." + otherwise);
  if (typeof DecompressionStream !== "function") return fail("This browser is too old to unpack astarlab." + otherwise);
  if (location.protocol === "file:") return fail("A browser cannot run astarlab from a folder. Put the folder on a web server.");

  // The program is gzipped by us, and has an ending that no server takes for that, so it is small on any host.
  function unpacked(response) {
    if (!response.ok) throw new Error("the server answered " + response.status);
    var counter = new TransformStream({
      transform: function (chunk, out) {
        progress.value += chunk.length;
        status.textContent = progress.position < 1 ? "Loading… " + Math.floor(progress.position * 10) * 10 + "%" : "Starting…";
        out.enqueue(chunk);
      },
    });
    var stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
  }

  Promise.resolve().then(function () {
    var go = new Go();
    go.exit = function () { fail("astarlab has stopped, perhaps for want of memory. Reload the page: your last autosave comes back."); };
    return WebAssembly.instantiateStreaming(fetch(program).then(unpacked), go.importObject).then(function (loaded) {
      return go.run(loaded.instance);
    });
  }).catch(function (error) {
    fail("astarlab could not be loaded (" + error.message + "). Check the connection, and reload the page.");
  });
})();
