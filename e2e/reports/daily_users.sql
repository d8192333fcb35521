SELECT date(event_time) AS day, count(DISTINCT user_id) AS users
FROM demo.user_events
GROUP BY 1
