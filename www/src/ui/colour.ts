// Colours as 0xrrggbb.

export const css = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

const channels = (colour: number): [number, number, number] => [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];

export function mix(from: number, to: number, share: number): number {
  const target = channels(to);
  return channels(from).reduce(
    (colour, channel, nth) => (colour << 8) | Math.round(channel + ((target[nth] ?? 0) - channel) * share),
    0,
  );
}

/** Near-black or near-white, whichever reads better on `background`. */
export function inkOn(background: number): number {
  const [red, green, blue] = channels(background);
  return 0.2126 * red ** 2.2 + 0.7152 * green ** 2.2 + 0.0722 * blue ** 2.2 > 0.21 * 255 ** 2.2 ? 0x141b24 : 0xffffff;
}
