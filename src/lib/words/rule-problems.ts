import type { RuleProblem } from '$lib/rules/validation';
import t from '$messages/problems';
import { byCode } from './messages';

export function ruleProblemText(problem: RuleProblem): string {
  return byCode(t, problem);
}
