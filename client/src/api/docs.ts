import "swagger-ui-dist/swagger-ui.css";
// @ts-expect-error The package ships no types.
import SwaggerUI from "swagger-ui-dist/swagger-ui-bundle.js";

// The validator is a service on another host.
SwaggerUI({ url: "/openapi.yaml", dom_id: "#docs", validatorUrl: null, tryItOutEnabled: true });
