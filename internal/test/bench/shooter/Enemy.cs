using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public class Enemy_N : MonoBehaviour
{
    enum State { Idle, Chasing, Fighting }

    public float damage = 5, attackCooldown = 1, attackRange = 2, sight = 15, moveSpeed = 3;
    public int reward = 10;
    State state;
    float timer;
    Health health;

    void Start() { health = GetComponent<Health>(); }
    void OnEnable() { Events.Died += OnDeath; }
    void OnDisable() { Events.Died -= OnDeath; }

    void Update()
    {
        var player = Player.Instance;
        if (player == null || !health.IsAlive) return;
        float distance = Vector3.Distance(transform.position, player.transform.position);
        timer += Time.deltaTime;
        switch (state)
        {
            case State.Idle:
                if (distance < sight) state = State.Chasing;
                break;
            case State.Chasing:
                transform.position = Vector3.MoveTowards(transform.position, player.transform.position, moveSpeed * Time.deltaTime);
                if (distance < attackRange) state = State.Fighting;
                break;
            default:
                if (distance > attackRange) state = State.Chasing;
                else if (timer >= attackCooldown) Attack(player);
                break;
        }
    }

    void Attack(Player player)
    {
        timer = 0;
        player.Health.TakeDamage(damage, gameObject);
    }

    void OnDeath(GameObject victim)
    {
        if (victim == gameObject) Manager_N.Instance.Add(reward);
    }
}
