import type { Translation } from "../keys.ts";

export const sources: Translation<"sources"> = {
  kind: "打开方式",
  kinds: { location: "路径或位置", catalog: "Catalog" },
  catalog: "Catalog 地址或名称",
  catalogHint:
    "REST Catalog 的地址，如 `https://example.com/api/catalog`，或 `.pyiceberg.yaml` 中配置的名称。",
  configured: "已配置",
  signIn: "认证方式",
  signIns: { none: "无需认证", token: "令牌", client: "客户端凭证" },
  properties: {
    warehouse: "Warehouse（可选）",
    token: "Bearer 令牌",
    credential: "客户端 ID 和密钥",
    scope: "Scope（可选）",
    "oauth2-server-uri": "令牌端点（可选）",
  },
  secrets: {
    token: "Bergscope 只将它保存在服务进程的内存中，服务停止即清除。",
    credential: "格式为 `id:secret`。Bergscope 只将它保存在服务进程的内存中，服务停止即清除。",
  },
  connect: "连接",
  testing: "正在测试连接…",
  listing: "正在加载…",
  empty: "暂无内容",
  searching_other: "搜索中：{{count}} 张表",
  searched_other: "已搜索 {{count}} 张表",
  stop: "停止",
  goOn: "继续",
  chooseOther: "打开其他表",
  other: "{{uuid}}，更新于 {{time}}",
  notFollowing: "这里可能缺少最新的提交，Bergscope 会继续重试。",
  newerSnapshot: "查看最新快照",
  newerSchema: "查看最新 schema",
  commit: "这不是沙盒中的表。变更将通过它的 Catalog 提交，所有读取方立即可见。",
  namedByCatalog: "由 Catalog 命名",
  noRows: "这里不能向 Catalog 中的表插入数据。",
};
