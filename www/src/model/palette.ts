// The colours of the grid. One colour means one thing everywhere, and a shape always repeats it.
// Green is for what a method has visited, and a darker one for the edges of its tree. No set is green.
import { hasShadedNumbers } from '../catalog/notation.ts';
import { type Colours, type Notation, Palette } from '../engine/index.ts';
import type { ThemeName } from '../ui/theme.ts';

export interface Theme extends Colours {
  history: [low: number, high: number];
  paper: number;
  ink: number;
  muted: number;
  /** What lies between the edges of a wall of water. */
  barrierFill: number;
  /** A value of a user's program that ends up wrong, and its dashed edge. */
  mistaken: number;
  mistakenEdge: number;
  /** An edge of a graph that is in the tree. */
  treeEdge: number;
}

export const THEMES: Record<ThemeName, Theme> = {
  light: {
    paper: 0xf6f4ee,
    ink: 0x1b2430,
    muted: 0x5c6270,
    land: [0xf1e6d0, 0xb8925a],
    water: [0x5ea3dc, 0x8cc3ec],
    closed: [0x5a5f69, 0x464b55],
    settled: [0xc2e6d3, 0x66b894],
    history: [0x2f9379, 0xd3f2e0],
    repeated: [0xf7c4b4, 0xb5281c],
    travelled: [0xe6dbf5, 0x6a3cb0],
    open: 0xebddc3,
    visited: 0xa3d7bd,
    backward: 0xcfb0ec,
    spared: 0xf3c9dc,
    mistaken: 0xf8d0c8,
    wall: 0x2b3038,
    enteredWall: 0x1d5a42,
    faintWall: 0x9c9a98,
    faintEnteredWall: 0x5a9c7e,
    broken: 0xd1420a,
    deadEnd: 0xcfd0d2,
    frontier: 0xe08e00,
    frontierWash: 0xffefc4,
    route: 0x1b2430,
    barrier: 0x0b3f8f,
    barrierFill: 0xbcd9ed,
    mistakenEdge: 0xa82418,
    treeEdge: 0x23875c,
    chain: 0xb0186f,
    landSets: [0xf3dc6b, 0xbb94e6, 0xf4b0c4, 0xf5b183, 0xd9d3f5, 0xde84c6, 0xaab0bd, 0xc9a92f, 0x9a8ec4],
    waterSets: [0x245fae, 0x3fc0dd, 0xa3d0f5, 0x7d9ff0, 0xdcf0fb, 0x17788f, 0xbcc4f7, 0x94e6ee, 0x4f5fd0],
  },
  dark: {
    paper: 0x14181f,
    ink: 0xf1f3f6,
    muted: 0xa5adba,
    land: [0x3d352a, 0x85683c],
    water: [0x17508c, 0x2a6aa6],
    closed: [0x1e232b, 0x262c35],
    settled: [0x1f5240, 0x2f8563],
    history: [0x123f36, 0x4fbf94],
    repeated: [0x6e3329, 0xe0503c],
    travelled: [0x3c3158, 0xb48cf0],
    open: 0x483d2d,
    visited: 0x27694f,
    backward: 0x6a4392,
    spared: 0x6b3a52,
    mistaken: 0x5e2620,
    wall: 0x05070a,
    enteredWall: 0x0b2a1e,
    faintWall: 0x05070a,
    faintEnteredWall: 0x0f3828,
    broken: 0xff8347,
    deadEnd: 0x41454d,
    frontier: 0xffb92e,
    frontierWash: 0x5c4410,
    route: 0xf1f3f6,
    barrier: 0x9fd4ff,
    barrierFill: 0x204569,
    mistakenEdge: 0xff9d8f,
    treeEdge: 0x4fc794,
    chain: 0xff7ac4,
    landSets: [0xc4a32b, 0x7a4ca0, 0xa04666, 0xa3582a, 0x54507a, 0xa83f9c, 0x666c78, 0xd89ab4, 0x9486d0],
    waterSets: [0x86b9f2, 0x38b5d2, 0x3484d6, 0x126a7c, 0x4658b8, 0x142f66, 0x56708f, 0xbfe3f2, 0x8a92ea],
  },
};

const palettes = new Map<string, Palette>();

/** Given a method's notation, its images shade settled cells by their numbers where that means something. */
export function paletteOf(name: ThemeName, notation?: Notation): Palette {
  const { history, ...plain } = THEMES[name];
  const isShaded = notation !== undefined && hasShadedNumbers(notation);
  const palette = palettes.get(`${name} ${isShaded}`) ?? new Palette(isShaded ? { ...plain, history } : plain);
  palettes.set(`${name} ${isShaded}`, palette);
  return palette;
}
