/** A language of the site. */
interface SiteLanguage {
  id: string;
  label: string;
  /** Whether code in this language comes in the class and dict forms. */
  hasForms: boolean;
  /** The name of a page's Markdown in this language, or "" if there is none. */
  markdown: string;
}

/** The site's languages, the default first. docgen declares this at the top of the site's script. */
declare const siteLanguages: SiteLanguage[];

/** The language of each ending of the Pulumi Registry's anchors, such as "_nodejs", whether or not the site shows it. */
declare const anchorSuffixes: Record<string, string>;
