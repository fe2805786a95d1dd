const script = `${hexo.config.root}zset/zset-playground.classic.js?upgrade`;
hexo.extend.injector.register("body_end", `<script src="${script}"></script>`);
