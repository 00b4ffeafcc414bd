export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];

export function sortFaces(faces: readonly Face[]): Face[] {
  return [...faces].sort();
}

/** Reads the compact notation, such as "222566". */
export function parseFaces(digits: string): Face[] {
  return [...digits].map((digit) => Number(digit) as Face);
}

export function countOf(faces: readonly Face[], face: Face): number {
  return faces.filter((each) => each === face).length;
}

/** Where the wanted dice lie in a throw. A die that is not there is left out. */
export function positionsOf(faces: readonly Face[], wanted: readonly Face[]): number[] {
  const left = [...wanted];
  return faces.flatMap((face, position) => {
    const index = left.indexOf(face);
    if (index < 0) return [];
    left.splice(index, 1);
    return [position];
  });
}

/** Whether two sets of dice show the same faces, in any order. */
export function sameFaces(a: readonly Face[], b: readonly Face[]): boolean {
  return a.length === b.length && sortFaces(a).join() === sortFaces(b).join();
}

/** A selection of positions after a tap on one of them. */
export function toggled(selection: readonly number[], position: number): number[] {
  const others = selection.filter((each) => each !== position);
  return others.length < selection.length ? others : [...selection, position];
}

export function without(faces: readonly Face[], removed: readonly Face[]): Face[] {
  const positions = positionsOf(faces, removed);
  return faces.filter((_, position) => !positions.includes(position));
}

/** Every different non-empty choice of dice from a throw, each in ascending order. */
export function choicesOf(faces: readonly Face[]): Face[][] {
  let choices: Face[][] = [[]];
  for (const face of new Set(sortFaces(faces))) {
    const amounts = Array.from({ length: countOf(faces, face) + 1 }, (_, count) =>
      Array<Face>(count).fill(face),
    );
    choices = choices.flatMap((choice) => amounts.map((alike) => [...choice, ...alike]));
  }
  return choices.slice(1);
}
