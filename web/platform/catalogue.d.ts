/** A language's .po file, as `boggle.site.translations` compiles it. */
interface Catalogue {
  language: string;
  /** For each count below 200, the number of its plural form. Past that they repeat from 100. */
  forms: string;
  /** By the English text. A sentence with a count has a list of its forms. */
  text: Record<string, string | string[]>;
}

/** Missing on an English page. */
declare var catalogue: Catalogue | undefined;
