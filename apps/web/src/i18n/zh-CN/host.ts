import type { Translation } from "../keys.ts";

export const host: Translation<"host"> = {
  drop: "把表目录拖到这里：即包含 `metadata/` 的目录，或其上层的 warehouse 目录。",
  pick: "选择目录",
  private:
    "即使浏览器的提示里写着“上传”，也不会上传任何内容。文件只在当前标签页中读取，不会被改动。刷新页面后需要重新选择目录。",
  readOnly: "只读：所选目录不会被改动。",
  notKept: {
    unavailable:
      "此浏览器不允许 Bergscope 使用存储，因此不会保存任何内容：刷新或关闭标签页后，沙盒中的表就会丢失。",
    newer:
      "此浏览器中的沙盒由更新版本的 Bergscope 写入，将保持原样。你在这里的操作不会被保存，请刷新页面以加载新版本。",
  },
  problems: {
    page_worker_failed:
      "Bergscope 引擎无法在此浏览器中启动（{{cause}}）。请确认站点已部署完整目录，且其 Content-Security-Policy 允许 worker 和 `'unsafe-eval'`。",
    page_folder_expected:
      "这不是目录，或目录为空。请选择包含 `metadata/` 的目录，或其上层的 warehouse 目录。",
    read_only_catalog: "此表由 Catalog 管理。请在你的引擎中执行 SQL，或在副本上演练。",
    read_only_flag: "所选目录不会被改动。请在副本上演练，或导出 SQL。",
    path_outside: "`{{file}}` 不在表目录内，而浏览器只能读取你选择的目录。",
    table_not_found:
      "此浏览器中没有打开 id 为 `{{id}}` 的表。如果它来自本地目录，刷新页面后需要通过**打开表**重新选择该目录。",
    disk_full:
      "浏览器为本站点分配的存储空间已满，`{{file}}` 未能写入。表保持原样。请删除不用的沙盒表，或清理磁盘空间。",
    internal: "Bergscope 出现内部错误：{{cause}}。详情见浏览器控制台。",
  },
};
