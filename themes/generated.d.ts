/** A language of the site. */
interface SiteLanguage {
  id: string;
  label: string;
  /** Ends the Pulumi Registry's anchors for this language, as in "_nodejs". */
  anchorSuffix: string;
  /** Whether code in this language comes in the class and dict forms. */
  hasForms: boolean;
  /** The name of a page's Markdown in this language, or "" if there is none. */
  markdown: string;
}

/** The site's languages, the default first. docgen declares this at the top of the site's script. */
declare const siteLanguages: SiteLanguage[];
