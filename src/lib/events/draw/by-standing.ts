import { seatFixed, type History, type Tables } from './tables';

interface Split {
  cost: number;
  tables: Tables;
}

/** Cuts the list into tables of these sizes, in the order that gives the short ones to those who have had fewest. */
function fairestSplit(people: number[], sizes: number[], { shortTables }: History): Tables {
  const [full] = sizes;
  const known = new Map<string, Split>();
  function from(start: number, fullLeft: number, shortLeft: number): Split {
    const key = `${fullLeft} ${shortLeft}`;
    const withTable = (size: number): Split => {
      const seats = people.slice(start, start + size);
      const isShort = size < full;
      const rest = from(start + size, fullLeft - Number(!isShort), shortLeft - Number(isShort));
      const cost = isShort ? seats.reduce((sum, person) => sum + shortTables[person], 0) : 0;
      return { cost: cost + rest.cost, tables: [seats, ...rest.tables] };
    };
    if (!known.has(key)) {
      const choices = [...(fullLeft ? [full] : []), ...(shortLeft ? [full - 1] : [])];
      const [fairest] = choices.map(withTable).sort((a, b) => a.cost - b.cost);
      known.set(key, fairest ?? { cost: 0, tables: [] });
    }
    return known.get(key)!;
  }
  const fullTables = sizes.filter((size) => size === full).length;
  return from(0, fullTables, sizes.length - fullTables).tables;
}

/** Leaders together. The others come to the table of anyone who is fixed to one. */
export function byStanding(leaderFirst: number[], sizes: number[], history: History): Tables {
  const tables = fairestSplit(leaderFirst, sizes, history);
  const isSettled = (table: number): boolean =>
    tables[table].some((person) => history.fixed[person] === table);
  history.fixed.forEach((wanted, person) => {
    const own = tables.findIndex((seats) => seats.includes(person));
    if (wanted === null || isSettled(wanted) || isSettled(own)) return;
    const seats = tables[own];
    tables[own] = tables[wanted];
    tables[wanted] = seats;
  });
  seatFixed(tables, history);
  return tables;
}
