/** Loaded into a server. Each line on stdin is answered with its event loop's longest stall since the last. */
let longest = 0;
let last = performance.now();

function tick() {
  const now = performance.now();
  longest = Math.max(longest, now - last);
  last = now;
}

setInterval(tick, 1).unref();
process.stdin.unref?.();
process.stdin.on('data', () => {
  tick();
  console.log(`Stall: ${longest}`);
  longest = 0;
});
