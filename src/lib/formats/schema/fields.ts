import * as v from 'valibot';
import { isStorableName } from '$lib/game/names';
import { because } from '../flaw';

const LATEST_DATE = 8.64e15;

export const IdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const CountSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
export const TimeSchema = v.pipe(
  v.number(because('time')),
  v.check((time) => Number.isInteger(time) && time >= 0 && time <= LATEST_DATE, because('time')),
);
export const NameSchema = v.pipe(v.string(), v.check(isStorableName, because('name')));

export const AuthorSchema = v.object({ number: CountSchema, name: v.nullable(NameSchema) });

/** The `count`th action of one open page. */
export const RevisionSchema = v.object({ page: IdSchema, count: CountSchema });
export type Revision = v.InferOutput<typeof RevisionSchema>;
