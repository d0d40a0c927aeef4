import "swagger-ui-dist/swagger-ui.css";
// @ts-expect-error The package ships no types.
import SwaggerUI from "swagger-ui-dist/swagger-ui-bundle.js";

// The page is at `docs`, beside the contract. The validator is a service on another host.
const url = location.pathname.replace(/docs\/?$/, "openapi.yaml");
SwaggerUI({ url, dom_id: "#docs", validatorUrl: null, tryItOutEnabled: true });
