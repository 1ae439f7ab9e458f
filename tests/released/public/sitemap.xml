<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://example.org/club/game/</loc></url>
<url><loc>https://example.org/club/game/history/</loc></url>
<url><loc>https://example.org/club/game/how-to-play/</loc></url>
<url><loc>https://example.org/club/game/hyper/</loc></url>
<url><loc>https://example.org/club/game/repeated-letters/</loc></url>
<url><loc>https://example.org/club/game/rules/</loc></url>
<url><loc>https://example.org/club/game/seeds/</loc></url>
<url><loc>https://example.org/club/game/strict-mode/</loc></url>
<url><loc>https://example.org/club/game/the-best-first-word/</loc></url>
<url><loc>https://example.org/club/game/word-lists/</loc></url>
</urlset>
