/**
 * Watches whether an element can be seen, and whether its page is put away and brought back.
 * @param {Element} element
 * @param {{onSeen: (seen: boolean) => void, onLeave: () => void}} listeners
 * @param {AbortSignal} signal
 */
export function watchPresence(element, { onSeen, onLeave }, signal) {
  let inView = false;
  const report = () => onSeen(inView && !document.hidden);
  const viewport = new IntersectionObserver((entries) => {
    inView = entries[entries.length - 1].isIntersecting;
    report();
  });
  viewport.observe(element);
  signal.addEventListener("abort", () => viewport.disconnect());
  document.addEventListener("visibilitychange", report, { signal });
  addEventListener("pagehide", onLeave, { signal });
  addEventListener("pageshow", report, { signal });
}
