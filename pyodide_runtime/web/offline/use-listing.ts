import { useEffect, useState } from "preact/hooks";
import { fetchListing, type Listing } from "./download";

/** The site's list of files, once it has come. It only supplies sizes, so a failure is not worth a word. */
export function useListing(wanted = true): Listing | undefined {
  const [listing, setListing] = useState<Listing>();
  useEffect(() => {
    if (wanted) fetchListing().then(setListing, () => {});
  }, [wanted]);
  return listing;
}
