import { siteRoot } from "../site";
import { megabytes } from "./download";
import { useListing } from "./use-listing";

/** Only some hosts publish the zip, and their list of files says so. */
export default function ZipLink() {
  const size = useListing()?.zip;
  if (!size) return null;
  return (
    <p>
      This site has one ready: <a href={new URL("dagschool.zip", siteRoot).href}>download dagschool.zip</a> (
      {megabytes(size)}).
    </p>
  );
}
