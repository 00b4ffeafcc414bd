/** Where a phone that is at a table notes it. Any page can look without loading the rest. */
export const ROOM_KEY = 'room';
