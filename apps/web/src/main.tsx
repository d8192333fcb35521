import "./styles/base.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { RouterProvider } from "@tanstack/react-router";
import { LucideProvider } from "lucide-react";
import { StrictMode } from "react";
import { I18nProvider } from "react-aria-components";
import { createRoot } from "react-dom/client";
import { queryClient } from "./api/query.ts";
import { loadWording, useLanguage } from "./i18n/language.ts";
import { keepFocus } from "./lib/keep-focus.ts";
import { router } from "./router.ts";
import { lightFieldsOnHover } from "./ui/field-colour.ts";

// Otherwise zod tries `eval`, which Firefox reports as a breach of the page's policy.
// Set this way, it keeps zod out of the first load.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

function App() {
  return (
    <QueryClientProvider client={queryClient}>
      <I18nProvider locale={useLanguage()}>
        <LucideProvider size={14}>
          <RouterProvider router={router} />
        </LucideProvider>
      </I18nProvider>
    </QueryClientProvider>
  );
}

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root");
lightFieldsOnHover();
keepFocus();
loadWording().then(() =>
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
