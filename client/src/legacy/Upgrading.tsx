import { t } from "../platform/words/words";
import "./upgrading.css";

export const Upgrading = () => (
  <p class="upgrading" role="status">
    {t("storage-upgrading")}
  </p>
);
