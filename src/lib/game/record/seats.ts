/** The seats clockwise, beginning with this one. */
export function seatsFrom<Seat>(seats: readonly Seat[], index: number): Seat[] {
  return [...seats.slice(index), ...seats.slice(0, index)];
}
