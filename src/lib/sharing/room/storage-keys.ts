// Any page can look under these in local storage, without loading the rest of sharing.

/** The table that this phone is at. */
export const ROOM_KEY = 'room';
/** The sharings that it has ended in the last day. */
export const ENDED_ROOMS_KEY = 'ended-rooms';
/** The table that it last left as a guest. */
export const LEFT_ROOM_KEY = 'left-room';
