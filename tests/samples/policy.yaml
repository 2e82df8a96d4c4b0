total: 5000
hotel_caps:
  北京: 600
  default: 400
default_grade: 员工
grades:
  员工:
    train: second
    flight: economy
  director:
    aliases: [总监]
    train: first
    hour_value: 400
