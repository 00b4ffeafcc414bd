/** Lengths are in die edges. The table is the plane z = 0, and y points away from the camera. */
export type Vector = readonly [x: number, y: number, z: number];

/** Red, green and blue in linear light, from 0 to 1. */
export type Colour = readonly [red: number, green: number, blue: number];

/** Another color in a die's body: swirls, veins, specks or glitter. */
export interface Pattern {
  colour: Colour;
  /** About how many patches fit along an edge. */
  frequency: number;
  /** How far the patches are drawn out into streaks. */
  swirl: number;
  /** At 0.5 the color covers half of the die, and above that less. */
  threshold: number;
  /** How abruptly the color begins. */
  sharpness: number;
}

export interface DieStyle {
  body: Colour;
  /** Each is laid over those before it. */
  patterns: readonly Pattern[];
  /** The colour of the pips on faces 1 to 6. */
  pips: readonly Colour[];
  /** Whether the pips are painted gold, silver or copper, which glints. */
  hasMetalPips: boolean;
  pipRadius: number;
  /** The single pip is often larger than the rest. */
  aceRadius: number;
  /** How far a corner pip is from the face's middle, along either edge. */
  pipSpread: number;
  /** How far the two rows of the 6 are from the middle, as a share of `pipSpread`. */
  sixWidth: number;
  /** How steeply the pips are drilled; 0 is printed flat. */
  pipDepth: number;
  /** Whether the 2 runs along an edge instead of a diagonal. */
  straightTwo: boolean;
  edgeRadius: number;
  /** The radius of the ball that cuts the corners off; from 0.87 up it cuts nothing. */
  ballRadius: number;
  gloss: number;
  shininess: number;
  /** How much the far side's pips show through. */
  translucency: number;
}

export interface Die {
  x: number;
  y: number;
  /** About the vertical, in radians. */
  turn: number;
  /** The top face, or 0 for a block with no pips. */
  face: number;
  /** Which of the ways to arrange the other five faces, from 0 to 63. */
  arrangement: number;
  style: DieStyle;
}

export interface Light {
  /** A unit vector towards the lamp. */
  towards: Vector;
  /** The share of the light that comes from all round. */
  ambient: number;
  /** How fast a shadow's edge blurs along its length. */
  softness: number;
  exposure: number;
  /** How strongly the table mirrors the dice. */
  mirror: number;
}

export interface View {
  width: number;
  height: number;
  /** From straight down, in radians. */
  tilt: number;
  distance: number;
  /** The length of a die's edge in the middle of the picture. */
  edgePixels: number;
}

export interface Scene {
  view: View;
  light: Light;
  dice: readonly Die[];
}
