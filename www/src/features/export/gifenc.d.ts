// The part of gifenc that is used; it ships no types.
declare module 'gifenc' {
  export type ColourTable = number[][];

  export interface FrameOptions {
    palette: ColourTable;
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, colours: number): ColourTable;
  export function nearestColorIndex(palette: ColourTable, colour: number[]): number;
}
