import { t } from "../platform/words/words";

const RULES = ["aim", "flags", "daily", "classic", "keyboard", "privacy"];

export const rules = (): [title: string, text: string][] =>
  RULES.map((rule) => [t(`rule-${rule}-title`), t(`rule-${rule}-text`)]);
