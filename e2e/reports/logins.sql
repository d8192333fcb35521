SELECT ip_address,
  user_id
FROM demo.user_events
WHERE event_name = 'login'
