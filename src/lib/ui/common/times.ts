const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });

export const dateText = (time: number): string => dates.format(time);
export const clockText = (time: number): string => clock.format(time);
