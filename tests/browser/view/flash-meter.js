// WCAG 2.2's general and red flash thresholds, measured pixel by pixel.

const linear = Float32Array.from({ length: 256 }, (_, byte) => {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
});

const measures = [
  { swing: 0.1, of: (r, g, b) => 0.2126 * r + 0.7152 * g + 0.0722 * b },
  { swing: 20 / 320, of: (r, g, b) => (r >= 0.8 * (r + g + b) ? r - g - b : 0) },
];

/** Whether a series turns, by at least `swing` each time, more than six times within `window` samples. */
function flashes(series, swing, window) {
  const turns = [];
  let [low, high, way] = [series[0], series[0], 0];
  series.forEach((value, index) => {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const turn = way <= 0 && value - low >= swing ? 1 : way >= 0 && high - value >= swing ? -1 : 0;
    if (turn === 0) return;
    [low, high, way] = [value, value, turn];
    turns.push(index);
  });
  return turns.some((index, i) => i >= 6 && index - turns[i - 6] < window);
}

/**
 * The greatest share of any window a third as wide and as high as the pictures, which stands for ten
 * degrees of sight, that flashes more than three times in some second. WCAG allows a quarter.
 */
export function flashingShare(pictures, perSecond) {
  const { width, height } = pictures[0];
  const flashing = Uint8Array.from({ length: width * height }, (_, pixel) =>
    measures.some(({ swing, of }) => {
      const i = 4 * pixel;
      const series = pictures.map(({ bytes }) =>
        of(linear[bytes[i]], linear[bytes[i + 1]], linear[bytes[i + 2]]),
      );
      return flashes(series, swing, perSecond);
    }),
  );
  const [across, down] = [Math.floor(width / 3), Math.floor(height / 3)];
  let most = 0;
  for (let top = 0; top + down <= height; top += 2) {
    for (let left = 0; left + across <= width; left += 2) {
      let count = 0;
      for (let y = top; y < top + down; y++)
        for (let x = left; x < left + across; x++) count += flashing[y * width + x];
      most = Math.max(most, count);
    }
  }
  return most / (across * down);
}
