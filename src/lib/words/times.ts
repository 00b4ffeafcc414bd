const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const dateText = (time: number): string => dates.format(time);
export const clockText = (time: number): string => new Date(time).toLocaleTimeString();

export const dayText = (time: number): string =>
  new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });
